@echo off
rem Runs the rgame command from this checkout: finds a JDK 25, builds what is stale, and starts Java.
rem RGAME_JAVA_OPTS adds options for the JVM.
setlocal DisableDelayedExpansion
set "CHECKOUT=%~dp0"
set "BUILT=%CHECKOUT%target\command"

set "JDK="
if defined JAVA_HOME call :consider "%JAVA_HOME%"
for %%J in (javac.exe) do if not "%%~$PATH:J"=="" call :consider "%%~dp$PATH:J.."
for %%V in ("Eclipse Adoptium" Java Microsoft Zulu BellSoft "Amazon Corretto") do (
  for /d %%D in ("%ProgramFiles%\%%~V\*") do call :consider "%%~fD"
)
for /d %%D in ("%USERPROFILE%\.jdks\*") do call :consider "%%~fD"
if not defined JDK (
  echo rgame: found no JDK 25 or later. Install one, for example from https://adoptium.net, or set JAVA_HOME to one. 1>&2
  exit /b 1
)

rem The archive comes built.
if not exist "%CHECKOUT%pom.xml" set "BUILT=%CHECKOUT%." & goto run
pushd "%CHECKOUT%"
call :build_if_stale
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" exit /b 1

:run
"%JDK%\bin\java" %RGAME_JAVA_OPTS% "@%CHECKOUT%rgame.cli\jvm.options" --module-path "%BUILT%\lib" --module rgame.cli/rgame.cli.Rgame %*
exit /b %ERRORLEVEL%

:consider
if defined JDK exit /b 0
if not exist "%~1\bin\javac.exe" exit /b 0
findstr /r /c:"^JAVA_VERSION=.2[5-9]" /c:"^JAVA_VERSION=.[3-9][0-9]" "%~1\release" >nul 2>&1 && set "JDK=%~f1"
exit /b 0

:build_if_stale
if not exist target\command\stamp goto build
powershell -NoProfile -Command "$built = (Get-Item target/command/stamp).LastWriteTimeUtc; $all = @(Get-Item pom.xml, */pom.xml) + @(Get-Item rgame.*/src/main, examples/src/main | Get-ChildItem -Recurse); if ($all | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" && exit /b 0

:build
where mvn >nul 2>&1 || (
  echo rgame: building needs Maven 3.8 or later, and mvn is not on the PATH. 1>&2
  exit /b 1
)
echo rgame: building... 1>&2
if exist target\command rmdir /s /q target\command
mkdir target\command
rem Stamped before the build, so that an edit made meanwhile is still stale afterwards.
echo built>target\command\started
set "JAVA_HOME=%JDK%"
call mvn -B -q -Pcommand -pl rgame.cli -am -Dmaven.test.skip=true package 1>&2 || exit /b 1
ren target\command\started stamp
exit /b 0
