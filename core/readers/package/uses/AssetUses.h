#pragma once

#include "core/model/AssetFacts.h"
#include "core/model/Use.h"

class QIODevice;

namespace propscope {

/// Reads a package's stored values, graphs, bindings and tracks. A damaged export costs only its own uses.
FileUses readAssetUses(QIODevice& package, AssetParts parts = AssetParts::All);

} // namespace propscope
