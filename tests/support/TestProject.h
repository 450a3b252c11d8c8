#pragma once

#include "core/model/Subject.h"

namespace propscope {
class UseIndex;
}

namespace propscope::test {

struct LiteralFile {
    /// Its ending and contents choose the reader, as on disk.
    std::string path;
    std::string text;
};

/// Reads and links literal files with the built-in engine facts, without touching the disk.
ProjectPtr projectOf(const std::vector<LiteralFile>& files, EngineVersion version = {5, 6});
/// The uses in literal files. A file `Content/A/B.uasset` is the package /Game/A/B.
std::shared_ptr<const UseIndex> indexOf(const std::vector<LiteralFile>& files, Text only = {});
/// One header, named Test.h.
ProjectPtr projectOf(Text header, EngineVersion version = {5, 6});
/// Loads from disk. This and subjectOf end the test run if they fail.
ProjectPtr loadedProject(const QString& path, std::optional<EngineVersion> version = {});
Subject subjectOf(const Project& project, Text name);

} // namespace propscope::test
