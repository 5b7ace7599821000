@echo off
rem Sets the course up, builds it, and runs it. `.\course` alone lists the commands.
rem This only finds CMake and starts it: the logic is in common\tools\course\.
setlocal DisableDelayedExpansion

rem Visual Studio brings CMake and vcpkg, but puts them on the PATH of its own prompts only.
rem The component is asked for because other products, such as SQL Server Management Studio, are listed too.
set "studio="
set "vswhere=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
if not exist "%vswhere%" goto start
for /f "usebackq delims=" %%F in (`"%vswhere%" -latest -products * -requires Microsoft.VisualStudio.Component.VC.CMake.Project -property installationPath`) do set "studio=%%F"
if not defined studio goto start
set "PATH=%PATH%;%studio%\Common7\IDE\CommonExtensions\Microsoft\CMake\CMake\bin"
if not defined VCPKG_ROOT set "VCPKG_ROOT=%studio%\VC\vcpkg"

:start
cmake --version >nul 2>nul
if errorlevel 1 goto no_cmake

set "COURSE_STATUS_FILE=%TEMP%\course-%RANDOM%-%TIME:~-2%.status"
set status=1
cmake -P "%~dp0common\tools\course\main.cmake" -- %*
if not exist "%COURSE_STATUS_FILE%" exit /b 1
set /p status=<"%COURSE_STATUS_FILE%"
del "%COURSE_STATUS_FILE%"
exit /b %status%

:no_cmake
echo The course needs CMake. Run "winget install Kitware.CMake", then open a new terminal.>&2
exit /b 1
