@echo off
setlocal
title slaphappy
if not exist "%~dp0python\python.exe" (
  echo This is still inside the zip. Right-click the zip, choose "Extract All", and start it from the new folder.
  pause
  exit /b 1
)
echo Starting slaphappy. If Windows asks whether Python may use the network, allow it.
rem A cloudflared that is put beside this file will be found.
set "PATH=%~dp0;%PATH%"
"%~dp0python\python.exe" -I -m slaphappy serve --open %*
if not errorlevel 1 exit /b 0
pause
exit /b 1
