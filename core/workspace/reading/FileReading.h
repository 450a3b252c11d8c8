#pragma once

#include "core/readers/ReadContext.h"

#include <optional>

namespace propscope {

/// What a file's name suggests. Its content has the last word.
enum class FileRole : std::uint8_t {
    Header,
    Code,
    Asset,
    TextExport,
    /// Wanted only in or below a Config folder.
    Ini,
    /// Read only if it proves to be a dump or to hold reflection macros.
    PossibleDump,
    /// The user named this very file, so finding no known format is an error.
    Named,
};

/// No value for a file that a folder search passes over.
std::optional<FileRole> roleOf(Text fileName);

bool looksLikeDump(Text head);
/// Chooses the reader for decoded text.
FileContents readText(Text text, FileRole role, const ReadContext& context);

} // namespace propscope
