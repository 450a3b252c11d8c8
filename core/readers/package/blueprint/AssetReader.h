#pragma once

#include "core/readers/ReadContext.h"

class QIODevice;

namespace propscope {

/// The id of the diagnostic for a Git LFS pointer. The loader counts these in one message.
inline constexpr Text kLfsPointerId = "lfs-pointer";

/// True for the first bytes of a package or of a Git LFS pointer.
bool looksLikeAsset(Text head);
/// Reads Blueprints, user-defined structs and enums, skeletons and sockets. Of other packages, only the tables.
FileContents readAsset(QIODevice& package, const ReadContext& context);

} // namespace propscope
