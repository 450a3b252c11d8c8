#pragma once

#include <QtGlobal>

#include <functional>

namespace propscope::test {

/// Runs `work` while no file of this process may grow past `bytes`. False where the system has no such limit.
[[nodiscard]] bool withFullDisk(qint64 bytes, const std::function<void()>& work);

} // namespace propscope::test
