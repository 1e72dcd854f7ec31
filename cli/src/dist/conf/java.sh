# shellcheck shell=sh
# How the shell launchers start Java. Each sets $conf to this folder, sources this file and ends by calling run_java.

fail() {
  echo "arpent: error: $1" >&2
  exit 1
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || fail "Java 17 or later is needed, but $java was not found"
user_options="${JAVA_OPTS-} ${JAVA_TOOL_OPTIONS-} ${JDK_JAVA_OPTIONS-} ${_JAVA_OPTIONS-}"

# In an ASCII locale, Java cannot open a path that has accents.
case $(locale charmap 2>/dev/null || true) in
  ANSI_X3.4-1968 | US-ASCII | '') export LC_ALL=C.UTF-8 ;;
esac

# Replaces the shell by Java, with these arguments after the options. $class_archive may name an archive of classes.
run_java() {
  set -f
  # shellcheck disable=SC2086 # JAVA_OPTS is a list of words
  set -- ${JAVA_OPTS-} "$@"
  collector=-XX:+UseParallelGC
  case $user_options in *-Xm[xns]* | *NewSize* | *HeapFreeRatio*) heap=chosen ;; *) heap=free ;; esac
  case $* in
    # An encoder makes much short-lived garbage, for which the parallel collector would take gigabytes.
    *-accurate*)
      [ $heap = chosen ] || { collector=-XX:+UseSerialGC && set -- -XX:MaxNewSize=160m -XX:MinHeapFreeRatio=15 "$@"; }
      ;;
    # Most of these runs end within a minute. With less profiling, code is fast sooner, though a tenth slower at its peak.
    # A small young heap is used again and again, where a large one would be fresh memory all the time.
    *'.jar resolve'* | *'.jar rewrite'* | *'.jar chunk'* | *'.jar cast'* | *'.jar entities'*)
      set -- -XX:+UnlockDiagnosticVMOptions -XX:-C1ProfileCalls -XX:-C1ProfileCheckcasts -XX:Tier3BackEdgeThreshold=5000 "$@"
      [ $heap = chosen ] || set -- -XX:NewSize=48m -XX:NewRatio=100 -XX:InitialRAMPercentage=4 -XX:MaxTenuringThreshold=1 "$@"
      ;;
  esac
  case $user_options in *-XX:+Use*GC*) ;; *) set -- "$collector" "$@" ;; esac
  case $user_options in *-Xshare*) ;; *) [ ! -f "${class_archive-}" ] || set -- -XX:SharedArchiveFile="$class_archive" "$@" ;; esac
  # A model's weights are read at random, which large pages make faster. Only Linux has the option.
  ! grep -qsE '\[(always|madvise)]' /sys/kernel/mm/transparent_hugepage/enabled || set -- -XX:+UseTransparentHugePages "$@"
  [ ! -t 1 ] || set -- -Darpent.stdout.terminal=true "$@"
  [ ! -t 2 ] || set -- -Darpent.stderr.terminal=true "$@"
  exec "$java" "@${conf:?}/jvm.options" "$@"
}
