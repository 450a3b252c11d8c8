#pragma once

#include "core/base/AtomicFile.h"

#include <optional>
#include <span>

namespace propscope {

/// The bytes of a file before and after a change. No value stands for a file that does not exist.
struct FileChange {
    /// As shown to people.
    std::string path;
    std::string absolutePath;
    std::optional<std::string> before;
    std::optional<std::string> after;
};

/// No value if the file does not exist.
std::expected<std::optional<std::string>, Message> currentBytes(const std::string& absolutePath, Text shownPath);

/// Writes all the files or none. Refuses if one is read-only, or no longer holds its `before`.
WriteResult writeChanges(std::span<const FileChange> changes);

/// The changes that undo these.
std::vector<FileChange> reversed(std::vector<FileChange> changes);

Message changedSinceRead(Text path);

} // namespace propscope
