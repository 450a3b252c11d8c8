#pragma once

#include "core/readers/ReadContext.h"
#include "core/workspace/discovery/FileSystem.h"

namespace propscope {

/// What a file's name suggests. Its content has the last word.
enum class FileRole : std::uint8_t {
    Header,
    Code,
    Asset,
    /// Read only if it proves to be a dump or to hold reflection macros.
    PossibleDump,
    /// The user named this very file, so finding no known format is an error.
    Named,
};

/// No value for a file that a folder search passes over.
std::optional<FileRole> roleOf(Text fileName);

/// Chooses the reader for decoded text.
FileContents readText(Text text, FileRole role, const ReadContext& context);
/// Sets the file's contents and stamp. A file that cannot be read gets a diagnostic and nothing else.
void readFile(SourceFile& file, FileRole role, EngineVersion version, WholeFileReader& reader);
void readFile(SourceFile& file, FileRole role, EngineVersion version);

} // namespace propscope
