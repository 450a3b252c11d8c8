#pragma once

#ifdef __MINGW32__
#include <qt_windows.h>

#include <cstdio>
#endif

namespace propscope {

/// The last call of a main() that has used Qt's threads. Windows kills those that are still ending before it unloads
/// the libraries, and MinGW's libstdc++ would then wait for ever for a lock that one of them held.
inline int endProcess(int status)
{
#ifdef __MINGW32__
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
#endif
    return status;
}

} // namespace propscope
