/* Ends the game as Windows does: it tells the game, waits for the answer, and kills it at once.
 * Wine does neither of these by itself in time to catch a save that is left for later.
 *
 * usage: end log-off | end close-console
 * It prints a line when it has found the game's window, and acts when it has read one. */

#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char **arguments) {
    HWND window = FindWindowA(NULL, "Tricade");
    DWORD id = 0;
    GetWindowThreadProcessId(window, &id);
    HANDLE game = OpenProcess(PROCESS_ALL_ACCESS, FALSE, id);
    if (count != 2 || !game) return 1;
    puts("ready");
    fflush(stdout);
    getchar();

    if (strcmp(arguments[1], "log-off") == 0) {
        if (!SendMessageA(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF)) return 2;
        SendMessageA(window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
    } else {
        void *routine = (void *)GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
        HANDLE thread = CreateRemoteThread(game, NULL, 0, routine, (void *)CTRL_CLOSE_EVENT, 0, NULL);
        if (!thread || WaitForSingleObject(thread, 30000) != WAIT_OBJECT_0) return 2;
    }
    TerminateProcess(game, 1);
    return 0;
}
