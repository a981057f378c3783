@echo off
if exist "%~dp0Start slaphappy.cmd" "%~dp0Start slaphappy.cmd" --share %*
echo This is still inside the zip. Right-click the zip, choose "Extract All", and start it from the new folder.
pause
