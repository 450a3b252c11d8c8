#pragma once

#include "core/model/SourceFile.h"

#include <QString>

#include <optional>

namespace propscope {

/// A link to a file counts as a file. A junction counts as a link. `Other` is a pipe, a socket or a device.
enum class EntryKind : std::uint8_t { File, Folder, LinkedFolder, BrokenLink, Other };

struct FolderEntry {
    std::string name;
    EntryKind kind = EntryKind::File;

    bool operator==(const FolderEntry&) const = default;
};

using FolderEntries = std::vector<FolderEntry>;

/// By name. No value if the folder cannot be read. Paths are UTF-8.
std::optional<FolderEntries> listFolder(const std::string& path);

/// With every link and junction on the way followed. Empty if there is nothing at the path.
QString realPathOf(const QString& path);

/// Ignores letter case, as Windows and the engine do.
bool isNameAmong(Text name, std::initializer_list<Text> names);
/// Whether `inner` is the folder `outer` or lies below it.
bool isWithin(const QString& inner, const QString& outer);

/// Zero for a file that does not exist.
FileStamp stampOf(const std::string& absolutePath);

} // namespace propscope
