#include "tests/support/FullDisk.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace propscope::test {

bool withFullDisk([[maybe_unused]] qint64 bytes, [[maybe_unused]] const std::function<void()>& work)
{
#ifdef Q_OS_UNIX
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit lowered{static_cast<rlim_t>(bytes), usual.rlim_max};
    if (std::signal(SIGXFSZ, SIG_IGN) == SIG_ERR || setrlimit(RLIMIT_FSIZE, &lowered) != 0)
        return false;
    work();
    return setrlimit(RLIMIT_FSIZE, &usual) == 0;
#else
    return false;
#endif
}

} // namespace propscope::test
