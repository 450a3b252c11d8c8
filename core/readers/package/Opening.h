#pragma once

#include "core/readers/package/Package.h"

#include <functional>

namespace propscope::asset {

inline constexpr Text kLfsSignature = "version https://git-lfs";

/// Reads a package's tables and hands them to `read`, which may go over the file's bytes `passes` times. Says why if
/// the file is no sound package; whatever `read` made of it is then worthless.
std::optional<Diagnostic> readPackage(QIODevice& device, std::int64_t passes,
                                      const std::function<void(const Package&)>& read);

} // namespace propscope::asset
