/* For F_SETPIPE_SZ, and on macOS the count of cores. */
#define _GNU_SOURCE      /* NOLINT(bugprone-reserved-identifier) */
#define _DARWIN_C_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "confine.h"
#include "strbuf.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

const struct os_conventions os_conventions = {"/",   ":",   "",        "Ctrl-D",    "cc",
                                              "c++", "-lm", "python3", {"python3"}, EPIPE};

void os_begin(void)
{
    /* Or else the next file to be opened would take a closed one's place. Using it still fails. */
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool os_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

/* From the variables alone: setlocale() would double the time of a small run. */
bool os_shows_only_ascii(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *locale = getenv(names[i]);
        if (locale != NULL && *locale != '\0')
            return strstr(locale, "UTF") == NULL && strstr(locale, "utf") == NULL;
    }
    return true;
}

bool os_shows_colour(FILE *terminal)
{
    const char *kind = getenv("TERM");
    return os_is_terminal(terminal) && (kind == NULL || strcmp(kind, "dumb") != 0);
}

int64_t os_now_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

size_t os_count_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : (size_t)cores;
}

void os_set_variable(const char *name, const char *value)
{
    setenv(name, value, 1);
}

static struct os_file file_of(int failure, const struct stat *status)
{
    if (failure != 0)
        return (struct os_file){OS_NOTHING, 0, 0};
    return (struct os_file){S_ISREG(status->st_mode)   ? OS_FILE
                            : S_ISDIR(status->st_mode) ? OS_FOLDER
                                                       : OS_DEVICE,
                            (uint64_t)status->st_dev, status->st_ino};
}

struct os_file os_file_at(const char *path)
{
    struct stat status;
    return file_of(stat(path, &status), &status);
}

struct os_file os_file_of(FILE *stream)
{
    struct stat status;
    return file_of(fstat(fileno(stream), &status), &status);
}

bool os_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_allows(const char *path, enum os_use use)
{
    return access(path, use == OS_READ ? R_OK : use == OS_WRITE ? W_OK : X_OK) == 0;
}

int os_open(const char *path)
{
    if (path != NULL)
        return open(path, O_RDONLY | O_CLOEXEC);
#ifdef F_SETPIPE_SZ
    /* Fewer switches between the writer and us. It fails harmlessly on anything but a pipe. */
    fcntl(STDIN_FILENO, F_SETPIPE_SZ, 1 << 20);
#endif
    return STDIN_FILENO;
}

ptrdiff_t os_read(int descriptor, void *buffer, size_t size)
{
    return read(descriptor, buffer, size);
}

void os_close(int descriptor)
{
    if (descriptor > STDIN_FILENO)
        close(descriptor);
}

void os_allow_many_files(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

FILE *os_open_stream(const char *path, const char *mode)
{
    return fopen(path, *mode == 'r' ? "re" : "we");
}

static bool write_and_close(int descriptor, const void *bytes, size_t length)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    if (file == NULL)
        return false;
    bool is_written = fwrite(bytes, 1, length, file) == length;
    return fclose(file) == 0 && is_written;
}

bool os_replace(const char *path, const void *bytes, size_t length)
{
    static atomic_uint count;
    struct stat old;
    bool is_there = stat(path, &old) == 0;
    char *target = is_there ? realpath(path, NULL) : or_exit(strdup(path));
    if (target == NULL)
        return false;
    char *temporary = formatted("%s.%ld-%u", target, (long)getpid(), count++);
    int descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 && is_there)
        fchmod(descriptor, old.st_mode & 0777);
    bool is_saved = write_and_close(descriptor, bytes, length) && rename(temporary, target) == 0;
    int cause = errno;
    if (descriptor >= 0 && !is_saved)
        unlink(temporary);
    free(temporary);
    free(target);
    errno = cause;
    return is_saved;
}

bool os_write_scratch(const char *path, const void *bytes, size_t length)
{
    /* Some file systems go to the disk at once for a file that was truncated. */
    unlink(path);
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRWXU), bytes, length);
}

bool os_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool os_list(const char *folder, void (*take)(void *context, const char *name), void *context)
{
    DIR *listing = opendir(folder);
    if (listing == NULL)
        return false;
    for (const struct dirent *entry = NULL; (entry = readdir(listing)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            take(context, entry->d_name);
    closedir(listing);
    return true;
}

void os_expand(const char *pattern, void (*take)(void *context, const char *path), void *context)
{
    (void)pattern, (void)take, (void)context;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *position)
{
    (void)status, (void)position;
    /* A program may have locked a folder of its own making. */
    if (kind == FTW_DNR && chmod(path, S_IRWXU) == 0)
        os_remove(path);
    remove(path);
    return 0;
}

void os_remove(const char *path)
{
    enum { OPEN_FOLDERS = 16 };
    nftw(path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

char *os_real_path(const char *path)
{
    char *real = realpath(path, NULL);
    return real != NULL ? real : or_exit(strdup(path));
}

char *os_make_temporary_folder(void)
{
    const char *parent = getenv("TMPDIR");
    char *pattern = formatted("%s/nqcheck-XXXXXX", parent != NULL && *parent ? parent : "/tmp");
    char *folder = mkdtemp(pattern) != NULL ? realpath(pattern, NULL) : NULL;
    free(pattern);
    return folder;
}

struct task {
    void (*work)(void *);
    void *context;
};

static void *run_task(void *task)
{
    ((struct task *)task)->work(((struct task *)task)->context);
    return NULL;
}

void os_run_together(size_t count, void (*work)(void *context), void *context)
{
    enum { STACK = 8 << 20 };
    struct task task = {work, context};
    pthread_t *threads = allocate_or_exit(count, sizeof(pthread_t));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK);
    size_t started = 0;
    while (started + 1 < count &&
           pthread_create(&threads[started], &attributes, run_task, &task) == 0)
        started++;
    work(context);
    while (started-- > 0)
        pthread_join(threads[started], NULL);
    pthread_attr_destroy(&attributes);
    free(threads);
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

void os_lock(void)
{
    pthread_mutex_lock(&lock);
}

void os_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

static atomic_int interruption;

static void note_signal(int number)
{
    interruption = number;
}

/* One that the caller has us ignore stays ignored. */
static void replace_handlers(void (*old)(int), void (*new)(int))
{
    static const int deferred[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,   SIGALRM, SIGUSR1,
                                   SIGUSR2, SIGXCPU, SIGXFSZ, SIGPROF, SIGVTALRM, SIGABRT};
    for (size_t i = 0; i < sizeof deferred / sizeof *deferred; i++) {
        struct sigaction before;
        sigaction(deferred[i], NULL, &before);
        if (before.sa_handler == old)
            sigaction(deferred[i], &(struct sigaction){.sa_handler = new, .sa_flags = SA_RESTART},
                      NULL);
    }
}

void os_defer_interruptions(void)
{
    /* Children must be waited for. */
    signal(SIGCHLD, SIG_DFL);
    replace_handlers(SIG_DFL, note_signal);
}

bool os_is_interrupted(void)
{
    return interruption != 0;
}

void os_obey_interruption(void)
{
    replace_handlers(note_signal, SIG_DFL);
    if (interruption != 0)
        raise(interruption);
}

enum { READ_END, WRITE_END };

struct child {
    pid_t id;
    int input[2]; /* we hold both ends, so that no write raises SIGPIPE */
    struct pollfd streams[OS_STREAMS];
    long nap_ns;
};

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

_Noreturn static void become(const struct launch *launch, int input, int output, int errors,
                             int report)
{
    /* Neither is needed to run. The first covers the one signal that cannot be deferred. */
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    if (launch->caps_memory)
        setrlimit(RLIMIT_DATA, &(struct rlimit){OS_MEMORY_CAP, OS_MEMORY_CAP});
    if (setpgid(0, 0) == 0 && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0 &&
        (launch->folder == NULL || chdir(launch->folder) == 0) &&
        (launch->confinement == NULL || confine(launch->confinement)))
        execvp(launch->command[0], (char *const *)launch->command);
    int error = errno;
    _exit(write(report, &error, sizeof error) < 0);
}

/* Returns 0 or an errno. Not posix_spawn(), which may pass a failed exec off as exit status 127. */
static int spawn(struct child *child, const struct launch *launch)
{
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    int report[2] = {-1, -1};
    bool has_input = launch->input_path == NULL
                         ? open_pipe(child->input)
                         : (child->input[READ_END] = os_open(launch->input_path)) >= 0;
    bool is_ready = has_input && open_pipe(output) && open_pipe(errors) && open_pipe(report);
    child->id = is_ready ? fork() : -1;
    if (child->id == 0)
        become(launch, child->input[READ_END], output[WRITE_END], errors[WRITE_END],
               report[WRITE_END]);
    int error = child->id < 0 ? errno : 0;
    os_close(output[WRITE_END]);
    os_close(errors[WRITE_END]);
    os_close(report[WRITE_END]);
    if (child->id > 0 && read(report[READ_END], &error, sizeof error) < 0)
        error = errno;
    os_close(report[READ_END]);
    child->streams[OS_OUTPUT] = (struct pollfd){output[READ_END], POLLIN, 0};
    child->streams[OS_ERRORS] = (struct pollfd){errors[READ_END], POLLIN, 0};
    for (size_t i = 0; i < OS_STREAMS; i++)
        fcntl(child->streams[i].fd, F_SETFL, O_NONBLOCK);
    return error;
}

struct child *os_start(const struct launch *launch)
{
    /* Or else another thread's child could inherit a pipe before it is marked to close. */
    static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
    struct child *child = allocate_or_exit(1, sizeof *child);
    pthread_mutex_lock(&starting);
    int error = spawn(child, launch);
    pthread_mutex_unlock(&starting);
    if (error == 0)
        return child;
    os_stop(child);
    errno = error;
    return NULL;
}

void os_write_child(struct child *child, const void *bytes, size_t length)
{
    for (ssize_t count = 0; length > 0 && count >= 0; length -= (size_t)count) {
        bytes = (const char *)bytes + count;
        count = write(child->input[WRITE_END], bytes, length);
    }
}

size_t os_read_child(struct child *child, enum os_stream stream, void *buffer, size_t size)
{
    int *descriptor = &child->streams[stream].fd;
    ssize_t count = *descriptor >= 0 ? read(*descriptor, buffer, size) : -1;
    if (count == 0) {
        close(*descriptor);
        *descriptor = -1;
    }
    return count > 0 ? (size_t)count : 0;
}

void os_wait_for_child(struct child *child)
{
    enum { LONGEST_MS = 20, FIRST_NAP_NS = 20000 };
    if (child->streams[OS_OUTPUT].fd >= 0 || child->streams[OS_ERRORS].fd >= 0) {
        poll(child->streams, OS_STREAMS, LONGEST_MS);
        return;
    }
    /* A program that has closed both is usually about to end. */
    if (child->nap_ns < LONGEST_MS * 1000000 / 2)
        child->nap_ns = 2 * child->nap_ns + FIRST_NAP_NS;
    nanosleep(&(struct timespec){0, child->nap_ns}, NULL);
}

struct child_status os_child_status(struct child *child)
{
    /* Not reaped yet, so that its group's id cannot be reused before the kill. */
    siginfo_t info = {0};
    waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT);
    struct child_status ending = {info.si_pid != 0, info.si_status, ""};
    if (ending.has_ended && info.si_code != CLD_EXITED)
        snprintf(ending.fault, sizeof ending.fault, "signal %d (%s)", info.si_status,
                 strsignal(info.si_status));
    return ending;
}

int64_t os_cpu_ms(struct child *child)
{
    struct timespec used = {0};
#if _POSIX_CPUTIME >= 0
    clockid_t clock = 0;
    if (clock_getcpuclockid(child->id, &clock) == 0)
        clock_gettime(clock, &used);
#else
    (void)child;
#endif
    return (int64_t)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

uint64_t os_stop(struct child *child)
{
    struct rusage usage = {0};
    if (child->id > 0) {
        kill(-child->id, SIGKILL);
        kill(child->id, SIGKILL);
        wait4(child->id, NULL, 0, &usage);
    }
    for (size_t i = 0; i < 2; i++) {
        os_close(child->input[i]);
        os_close(child->streams[i].fd);
    }
    free(child);
#ifdef __APPLE__
    return (uint64_t)usage.ru_maxrss;
#else
    return (uint64_t)usage.ru_maxrss * 1024;
#endif
}
