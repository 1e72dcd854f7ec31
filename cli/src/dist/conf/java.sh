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
  # An encoder makes much short-lived garbage, for which the parallel collector would take gigabytes.
  case $user_options in
    *-Xm[xns]* | *NewSize* | *HeapFreeRatio*) ;;
    *) case $* in *-accurate*) collector=-XX:+UseSerialGC && set -- -XX:MaxNewSize=160m -XX:MinHeapFreeRatio=15 "$@" ;; esac ;;
  esac
  case $user_options in *-XX:+Use*GC*) ;; *) set -- "$collector" "$@" ;; esac
  case $user_options in *-Xshare*) ;; *) [ ! -f "${class_archive-}" ] || set -- -XX:SharedArchiveFile="$class_archive" "$@" ;; esac
  # A model's weights are read at random, which large pages make faster. Only Linux has the option.
  ! grep -qsE '\[(always|madvise)]' /sys/kernel/mm/transparent_hugepage/enabled || set -- -XX:+UseTransparentHugePages "$@"
  [ ! -t 1 ] || set -- -Darpent.stdout.terminal=true "$@"
  [ ! -t 2 ] || set -- -Darpent.stderr.terminal=true "$@"
  exec "$java" "@${conf:?}/jvm.options" "$@"
}
