#pragma once

#include "core/base/Message.h"

#include <expected>
#include <functional>

class QIODevice;

namespace propscope {

using WriteResult = std::expected<void, Message>;

/// Replaces the file only once `write` has succeeded, so a failure leaves an older file whole.
WriteResult writeAtomically(const QString& path, const std::function<WriteResult(QIODevice&)>& write);
WriteResult writeAtomically(const QString& path, Text bytes);

} // namespace propscope
