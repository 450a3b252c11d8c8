#pragma once

#include "core/model/SourceFile.h"

#include <optional>

/// What can befall a text file of any format.
namespace propscope {

inline constexpr Text kConflictMarker = "<<<<<<< ";

/// The contents of a file or folder from which nothing was read.
FileContents refusal(Severity severity, Message why, Line line = {});

Line lineAt(Text text, std::size_t offset);
std::optional<Diagnostic> findMergeConflict(Text text);
/// A run of zero bytes, as a crash leaves, or those of UTF-16 that lacks its byte order mark.
std::optional<Diagnostic> findZeroBytes(Text text);
/// For text that did not decode whole.
Diagnostic undecodableText(Text text, Text encoding);

/// "path:line: message", for a fault that ends the run.
Message placed(const QString& path, const Diagnostic& fault);

} // namespace propscope
