//! Windows, where a program may have no console, and is ended as soon as it has been told so.
//!
//! One build serves as both programs of the download: `tricade.com`, which a terminal waits for, and
//! `tricade.exe`, whose header says that it needs no console.

#![allow(unsafe_code, reason = "neither std nor winit offers these calls")]

use anyhow::{Result, ensure};
use std::{
    io::{self, IsTerminal},
    process, ptr,
    sync::{Mutex, OnceLock, PoisonError},
    thread,
};
use windows_sys::{
    Win32::{
        Foundation::{HWND, LPARAM, LRESULT, TRUE, WPARAM},
        System::Console::{
            ATTACH_PARENT_PROCESS, AttachConsole, CTRL_BREAK_EVENT, CTRL_C_EVENT, FreeConsole,
            GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
            STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
        },
        UI::{
            Shell::{DefSubclassProc, SetWindowSubclass},
            WindowsAndMessaging::{MB_ICONERROR, MessageBoxW, WM_ENDSESSION},
        },
    },
    core::{BOOL, w},
};
use winit::{
    raw_window_handle::{HasWindowHandle, RawWindowHandle},
    window::Window,
};

static QUIT: Mutex<Option<Box<dyn FnMut() + Send>>> = Mutex::new(None);
static SAVE: OnceLock<fn()> = OnceLock::new();

/// If the program has no console and was started from one, it writes to that.
pub fn join_terminal() {
    // SAFETY: it takes no pointer, and merely fails if there is nothing to do.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Closes a console that was opened for this program alone, as by a double click.
pub fn close_own_console() {
    let mut users = [0; 2];
    // SAFETY: the length is the array's.
    if unsafe { GetConsoleProcessList(users.as_mut_ptr(), users.len() as u32) } != 1 {
        return;
    }
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    // A file that is opened later may get a closed handle's number, and must not get its output.
    for (stream, _) in streams.into_iter().filter(|stream| stream.1) {
        // SAFETY: std looks the handle up for each use, and takes null to mean that there is none.
        unsafe { SetStdHandle(stream, ptr::null_mut()) };
    }
    // SAFETY: no stream refers to the console any more.
    unsafe { FreeConsole() };
}

/// Shows a failure in a dialog, if standard error leads nowhere.
pub fn show_if_unseen(message: &str) {
    // SAFETY: it takes no pointer.
    if unsafe { GetStdHandle(STD_ERROR_HANDLE) }.is_null() {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Tricade"), MB_ICONERROR) };
    }
}

/// Calls `quit` on Ctrl-C or when the console is closed, from another thread.
pub fn on_interrupt(quit: impl FnMut() + Send + 'static) -> Result<()> {
    *QUIT.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(quit));
    // SAFETY: the handler may be called from any thread.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(hear_console), TRUE) } != 0;
    ensure!(is_set, io::Error::last_os_error());
    Ok(())
}

/// When the user logs off or shuts down, of which winit says nothing, calls `save` on the window's thread and exits.
pub fn on_log_off(window: &Window, save: fn()) {
    SAVE.get_or_init(|| save);
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|it| it.as_raw()) {
        // SAFETY: the window is alive, and winit gives its handle only on its own thread.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(hear_window), 0, 0) };
    }
}

extern "system" fn hear_console(event: u32) -> BOOL {
    if let Some(quit) = &mut *QUIT.lock().unwrap_or_else(PoisonError::into_inner) {
        quit();
    }
    if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        return TRUE;
    }
    // For the other events, Windows ends the program when this returns. So it waits for the main thread to end it.
    loop {
        thread::park();
    }
}

unsafe extern "system" fn hear_window(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    // With 0, the log-off has been cancelled.
    if let (WM_ENDSESSION, 1.., Some(save)) = (message, first, SAVE.get()) {
        save();
        process::exit(0);
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, first, second) }
}
