use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks even after a panic elsewhere: what our mutexes guard is valid between any two statements.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
