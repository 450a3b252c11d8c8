#pragma once

#include "core/model/Project.h"
#include "core/workspace/reading/FileReading.h"

namespace propscope {

class InputFile;

/// Reads one file after another, in the same working memory. Each thread needs its own.
class FileReader {
public:
    /// Takes the engine version and the encoding from `info`, which must outlive it.
    explicit FileReader(const ProjectInfo& info);
    FileReader(const FileReader&) = delete;
    FileReader& operator=(const FileReader&) = delete;
    ~FileReader();

    /// Sets the file's contents and stamp. A file that cannot be read gets a diagnostic and nothing else.
    void read(SourceFile& file, FileRole role);
    /// What a text file at `path` would hold with these bytes.
    FileContents readBytes(Text path, Text bytes, FileRole role);

private:
    FileContents readOpenFile(InputFile& device, const SourceFile& file, FileRole role);

    const ProjectInfo& m_info;
    std::string m_bytes;
    std::string m_decoded;
    std::unique_ptr<ReadScratch> m_scratch;
};

} // namespace propscope
