#pragma once

#include "core/model/Use.h"

class QIODevice;

namespace propscope {

/// Reads a package's stored values, graphs, bindings and tracks. A damaged export costs only its own uses.
FileUses readAssetUses(QIODevice& package);

} // namespace propscope
