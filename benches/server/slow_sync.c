/* Preloaded into a server, this makes every sync last DELAY_MS longer. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <time.h>

static int after_delay(const char *name, int descriptor) {
    int (*real_sync)(int) = dlsym(RTLD_NEXT, name);
    struct timespec left = {.tv_nsec = DELAY_MS * 1000000L};
    while (nanosleep(&left, &left) != 0) {}
    return real_sync(descriptor);
}

int fsync(int descriptor) { return after_delay("fsync", descriptor); }

int fdatasync(int descriptor) { return after_delay("fdatasync", descriptor); }
