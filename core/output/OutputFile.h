#pragma once

#include "core/base/AtomicFile.h"
#include "core/model/Project.h"

namespace propscope {

/// Writes a command's results atomically. It replaces earlier results, but a slip such as `-o Lamp.h` must not cost
/// the user a source file, an asset, a baseline, a scene or anything that `project` was read from.
WriteResult saveOutput(const Project& project, const QString& path,
                       const std::function<WriteResult(QIODevice&)>& write);

} // namespace propscope
