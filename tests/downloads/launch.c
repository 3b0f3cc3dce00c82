/* Starts a program as a double click does, with no streams and no console of ours, and waits for it.
 *
 * usage: launch PROGRAM [WORD...], where PROGRAM is beside this one and no word has a space in it. */

#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    char line[4096] = "";
    for (int index = 1; index < count; index++) {
        strcat_s(line, sizeof line, arguments[index]);
        strcat_s(line, sizeof line, " ");
    }
    FreeConsole();
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION game;
    if (!CreateProcessA(NULL, line, NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL, NULL, &start, &game)) return 99;
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD code = 0;
    GetExitCodeProcess(game.hProcess, &code);
    return (int)code;
}
