#pragma once

#include "core/model/SourceFile.h"

#include <QtGlobal>

#include <optional>

/// What is done once for every file of a project. Qt's classes convert each path twice and allocate a dozen times for
/// it, a tenth of a report's time, so Linux is asked directly. Paths are UTF-8.
namespace propscope {

/// A link to a file counts as a file. `Other` is a pipe, a socket or a device.
enum class EntryKind : std::uint8_t { File, Folder, LinkedFolder, BrokenLink, Other };

struct FolderEntry {
    std::string name;
    EntryKind kind = EntryKind::File;

    bool operator==(const FolderEntry&) const = default;
};

using FolderEntries = std::vector<FolderEntry>;

/// In no order. No value if the folder cannot be read.
std::optional<FolderEntries> listFolder(const std::string& path);
/// What listFolder does on other systems.
std::optional<FolderEntries> listFolderWithQt(const std::string& path);

/// Zero for a file that does not exist.
FileStamp stampOf(const std::string& absolutePath);

struct WholeFile {
    Text bytes;
    FileStamp stamp;
};

/// Keeps the last file's folder open, so that the system need not walk the whole path again for its neighbours.
/// Use one for a run of files and no longer: it would miss that the folder was replaced.
class WholeFileReader {
public:
    WholeFileReader() = default;
    Q_DISABLE_COPY_MOVE(WholeFileReader)
    ~WholeFileReader();

    /// A short cut that reads into `storage`. No value if anything is out of the ordinary: QFile then finds the words.
    std::optional<WholeFile> tryToRead(const std::string& absolutePath, std::size_t largest, std::string& storage);

private:
    std::string m_folderPath;
    int m_folder = -1;
};

} // namespace propscope
