@echo off
rem Runs the Arpent in ..\lib.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%JAVA%" goto run
where /q java.exe && set "JAVA=java.exe" && goto run
echo arpent: error: Java 17 or later is needed, but none was found 1>&2
exit /b 1

:run
"%JAVA%" "@%~dp0..\conf\jvm.options" %JAVA_OPTS% -jar "%~dp0..\lib\arpent.jar" %*
exit /b %ERRORLEVEL%
