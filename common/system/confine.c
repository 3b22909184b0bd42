/* Confinement on Linux, which needs no privilege and no namespace.
 *
 * Landlock decides which files may be opened, made and removed. Only the rights of its first
 * version forbid anything, so every kernel from 5.13 on is as safe. All else is left to a seccomp
 * filter, which lists the system calls that are allowed: a call that a later kernel adds is refused
 * until it is listed. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for O_PATH */

#include "confine.h"

#if __has_include(<linux/landlock.h>) && (defined(__x86_64__) || defined(__aarch64__))
#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/capability.h>
#include <linux/close_range.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    ALL_RIGHTS = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    MOVE = 1 << 13, /* LANDLOCK_ACCESS_FS_REFER. Before version 2, no file may change folders */
    READ_FILE = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_EXECUTE,
    READ_FOLDER = READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    /* No links, pipes or devices: we write and remove files there too, and are not confined. */
    WRITE_FOLDER = READ_FOLDER | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                   LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                   LANDLOCK_ACCESS_FS_REMOVE_DIR
};

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool os_can_confine(void)
{
    return landlock_version() > 0;
}

/* Fails if the path is not there, or is a file and the rights are a folder's. */
static bool grant(long ruleset, const char *path, uint64_t rights)
{
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    bool is_granted =
        syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return is_granted;
}

static bool restrict_files(const struct confinement *confinement)
{
    uint64_t move = landlock_version() > 1 ? MOVE : 0;
    struct landlock_ruleset_attr handled = {.handled_access_fs = ALL_RIGHTS | move};
    long ruleset = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    for (char *const *path = confinement->readable; *path != NULL; path++)
        if (!grant(ruleset, *path, READ_FOLDER))
            grant(ruleset, *path, READ_FILE);
    grant(ruleset, "/dev/null", READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE);
    return grant(ruleset, confinement->writable, WRITE_FOLDER | move) &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

/* Root keeps only its power to read others' files, which Landlock then narrows. */
static bool drop_privileges(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct held[2] = {{0}};
    syscall(SYS_capget, &header, held);
    uint32_t kept = held[0].permitted & (1U << CAP_DAC_OVERRIDE | 1U << CAP_DAC_READ_SEARCH);
    struct __user_cap_data_struct left[2] = {{kept, kept, 0}};
    return syscall(SYS_capset, &header, left) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

/* These reach only the process itself, its descriptors, and the paths that Landlock allows. Left
 * out on purpose: sockets, truncate(), changes of modes, owners and times, and setsid() and
 * setpgid(), by which a child would leave the group that is killed at the end. */
/* clang-format off */
static const uint32_t harmless_calls[] = {
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    SYS_sendto, SYS_recvfrom, SYS_getsockname, SYS_ppoll, SYS_pselect6, SYS_eventfd2,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat,
    SYS_unlinkat, SYS_renameat, SYS_renameat2,
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync,
    SYS_clone, SYS_execve, SYS_wait4, SYS_waitid, SYS_exit, SYS_exit_group, SYS_futex, SYS_rseq,
    SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield, SYS_sched_getaffinity, SYS_getcpu,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
    SYS_restart_syscall, SYS_setitimer, SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime,
    SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrlimit, SYS_getrandom,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getpgid, SYS_uname, SYS_sysinfo,
#ifdef __x86_64__
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait,
    SYS_fork, SYS_vfork, SYS_arch_prctl, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp,
#endif
};
/* clang-format on */

/* A call is allowed if that argument, under the mask, has the value. */
struct condition {
    uint32_t call, argument, mask, value;
};

/* Landlock's first versions let O_TRUNC empty a file that is not opened for writing. */
#define SAFE_OPEN(call, flags)                                                                     \
    {call, flags, O_TRUNC, 0}, {call, flags, O_ACCMODE, O_WRONLY},                                 \
    {                                                                                              \
        call, flags, O_ACCMODE, O_RDWR                                                             \
    }

#define LOAD(offset) (struct sock_filter) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, (uint32_t)(offset))
#define RETURN(action) (struct sock_filter) BPF_STMT(BPF_RET | BPF_K, action)
#define SKIP(test, value, if_true, if_false)                                                       \
    (struct sock_filter) BPF_JUMP(BPF_JMP | (test) | BPF_K, value, (uint8_t)(if_true), if_false)

static bool restrict_calls(void)
{
    const uint32_t self = (uint32_t)getpid();
    const uint32_t all = UINT32_MAX;
    const struct condition conditions[] = {
        SAFE_OPEN(SYS_openat, 2),
#ifdef __x86_64__
        SAFE_OPEN(SYS_open, 1),
#endif
        {SYS_kill, 0, all, self},
        {SYS_tgkill, 0, all, self},
        {SYS_prlimit64, 0, all, 0},
        /* A connected pair of streams, which asyncio and Java need, can reach nothing else. */
        {SYS_socketpair, 1, all & ~(uint32_t)(SOCK_CLOEXEC | SOCK_NONBLOCK), SOCK_STREAM},
        /* Commands 0 to 7, for flags and locks. The next, F_SETOWN, would send signals. */
        {SYS_fcntl, 1, ~7U, 0},
        {SYS_fcntl, 1, all, F_DUPFD_CLOEXEC},
        {SYS_ioctl, 1, all, FIOCLEX},
        {SYS_ioctl, 1, all, FIONCLEX},
        {SYS_ioctl, 1, all, FIONBIO},
        {SYS_ioctl, 1, all, FIONREAD},
    };
    enum {
        CALLS = sizeof harmless_calls / sizeof *harmless_calls,
        CONDITIONS = sizeof conditions / sizeof *conditions
    };
    struct sock_filter steps[CALLS + 6 * CONDITIONS + 10];
    struct sock_filter *step = steps;
    /* Another architecture's calls, such as i386's, have other numbers. */
    *step++ = LOAD(offsetof(struct seccomp_data, arch));
#ifdef __x86_64__
    *step++ = SKIP(BPF_JEQ, AUDIT_ARCH_X86_64, 1, 0);
#else
    *step++ = SKIP(BPF_JEQ, AUDIT_ARCH_AARCH64, 1, 0);
#endif
    *step++ = RETURN(SECCOMP_RET_KILL_PROCESS);
    *step++ = LOAD(offsetof(struct seccomp_data, nr));
    for (size_t i = 0; i < CALLS; i++)
        *step++ = SKIP(BPF_JEQ, harmless_calls[i], CALLS - 1 - i, i + 1 == CALLS);
    *step++ = RETURN(SECCOMP_RET_ALLOW);
    for (const struct condition *each = conditions; each < conditions + CONDITIONS; each++) {
        *step++ = SKIP(BPF_JEQ, each->call, 0, 5);
        *step++ = LOAD(offsetof(struct seccomp_data, args) + sizeof(uint64_t) * each->argument);
        *step++ = (struct sock_filter)BPF_STMT(BPF_ALU | BPF_AND | BPF_K, each->mask);
        *step++ = SKIP(BPF_JEQ, each->value, 0, 1);
        *step++ = RETURN(SECCOMP_RET_ALLOW);
        *step++ = LOAD(offsetof(struct seccomp_data, nr));
    }
    /* Told that a recent call does not exist, a C library uses an older one. */
    *step++ = SKIP(BPF_JGE, SYS_clone3, 0, 1);
    *step++ = RETURN(SECCOMP_RET_ERRNO | ENOSYS);
    *step++ = RETURN(SECCOMP_RET_ERRNO | EPERM);
    struct sock_fprog filter = {(unsigned short)(step - steps), steps};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

bool confine(const struct confinement *confinement)
{
    /* These fail only where the limit is lower already. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){OS_FILE_CAP, OS_FILE_CAP});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    environ = confinement->environment;
    /* Landlock does not cover the descriptors that our own caller left open. */
    return syscall(SYS_close_range, STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0 &&
           drop_privileges() && restrict_files(confinement) && restrict_calls();
}

#else

bool os_can_confine(void)
{
    return false;
}

bool confine(const struct confinement *confinement)
{
    (void)confinement;
    return false;
}

#endif
