#pragma once

#include "core/base/ByteOffsets.h"
#include "core/edits/Placement.h"
#include "core/workspace/editing/FileChange.h"

#include <QtGlobal>

#include <map>

namespace propscope {

/// A file as it is on disk.
struct EditableFile {
    EditableFile(FileChange unchanged, Text encodingSetting);
    /// The encoding points into the bytes.
    Q_DISABLE_COPY_MOVE(EditableFile)

    std::string path;
    std::string absolutePath;
    /// No value for one that a fix makes.
    std::optional<std::string> bytes;
    TextEncoding encoding;
    ByteOffsets offsets;
    /// Decoded.
    std::string text;
    LineStarts lines;
    /// Git takes a file with a zero byte for binary. `isUtf8` and `linesOfBytes` are set only if this is true.
    bool isTextToGit = false;
    bool isUtf8 = false;
    LineStarts linesOfBytes;
};

/// All that one or more fixes change in one file.
struct PlacedEdits {
    std::shared_ptr<const EditableFile> file;
    /// In order, in the file's decoded text.
    std::vector<Replacement> replacements;

    /// The same in the file's own bytes, with its encoding and line ends.
    std::vector<Replacement> inBytes() const;
    /// For people and for JSON: in UTF-8, and so the same as patch() for a file in that encoding.
    std::string diff() const;
    /// For `git apply`: in the file's own bytes. Git takes no UTF-16, so for that this is diff().
    std::string patch() const;
};

/// Gives the replacements' lines, which end in LF, the line ends of the file around them.
PlacedEdits placedIn(std::shared_ptr<const EditableFile> file, std::vector<Replacement> replacements);

/// By path.
using Placement = std::vector<PlacedEdits>;

/// Finds fixes' places in the files as they are on disk. It reads each file once, and writes none.
class FixPlacer {
public:
    explicit FixPlacer(const Project& project);

    /// Fails if a file has changed since the project was read, or if the fix has no text to change.
    std::expected<Placement, Message> place(const Fix& fix);
    /// With context, for `git apply`. Where the fix cannot be placed, its own preview.
    std::string diffOrPreview(const Fix& fix);

private:
    std::expected<std::shared_ptr<const EditableFile>, Message> open(const TextEdit& edit);

    const Project* m_project;
    std::map<Text, const SourceFile*> m_sources;
    std::map<std::string, std::shared_ptr<const EditableFile>> m_opened;
    std::map<const EditableFile*, EditPlacer> m_placers;
};

/// Gathers the edits of several fixes, or the parts of one.
class PlacementMerger {
public:
    /// Adds `more` unless it changes the same text in another way. What both do is done once.
    bool add(const Placement& more);
    Placement merged() const;

private:
    /// Each with its number in the order of arrival, which insertions at one place keep.
    using Arrivals = std::map<Replacement, std::size_t>;
    struct OfFile {
        std::shared_ptr<const EditableFile> file;
        Arrivals arrivals;
    };

    std::map<Text, OfFile> m_files;
};

std::string diffOf(const Placement& placement);
std::string patchOf(const Placement& placement);

} // namespace propscope
