/* Starts Wine's own processes, and keeps them running for ten minutes. It prints a line when they are up.
 *
 * Otherwise a program under test starts them, and they inherit its pipes. The desktop's process can miss
 * its cue to exit, and a test that reads such a pipe to its end then waits for as long as Wine runs. */

#include <stdio.h>
#include <windows.h>

int main(void) {
    if (!GetDesktopWindow()) return 1;
    puts("ready");
    fflush(stdout);
    Sleep(10 * 60 * 1000);
    return 0;
}
