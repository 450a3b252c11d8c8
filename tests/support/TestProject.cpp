#include "tests/support/TestProject.h"

#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "core/link/Linker.h"
#include "core/readers/package/blueprint/AssetReader.h"
#include "core/workspace/Indexing.h"
#include "core/workspace/Loader.h"
#include "core/workspace/reading/FileReading.h"

#include <QBuffer>

namespace propscope::test {
namespace {

/// `G` of `Source/G/Lamp.h`.
std::string moduleOf(Text path)
{
    return std::string(takeUntil(path, '/') == "Source" && path.contains('/') ? takeUntil(path, '/') : Text());
}

std::string packageNameOf(Text path)
{
    return takeUntil(path, '/') == "Content" ? concat("/Game/", path.substr(0, path.rfind('.'))) : std::string();
}

FileContents contentsOf(const LiteralFile& file, EngineVersion version)
{
    const FileRole role = roleOf(file.path).value_or(FileRole::Named);
    if (role != FileRole::Asset) {
        std::string storage;
        return readText(decodeText(file.text, storage), role, {file.path, version});
    }
    QBuffer package;
    package.setData(QByteArray::fromStdString(file.text));
    package.open(QIODevice::ReadOnly);
    return readAsset(package, {file.path, version});
}

} // namespace

ProjectPtr projectOf(const std::vector<LiteralFile>& files, EngineVersion version)
{
    std::vector<SourceFile> sources;
    sources.reserve(files.size());
    for (const LiteralFile& file : files)
        sources.push_back({.path = file.path,
                           .module = moduleOf(file.path),
                           .package = packageNameOf(file.path),
                           .contents = std::make_shared<FileContents>(contentsOf(file, version))});
    return linkProject({.name = "Test", .version = version}, std::move(sources));
}

UseIndexPtr indexOf(const std::vector<LiteralFile>& files, Text only)
{
    const ProjectPtr project = projectOf(files);
    const auto open = [&files](const SourceFile& file) {
        auto bytes = std::make_unique<QBuffer>();
        bytes->setData(QByteArray::fromStdString(std::ranges::find(files, file.path, &LiteralFile::path)->text));
        bytes->open(QIODevice::ReadOnly);
        return bytes;
    };
    const Selection selection = only.empty() ? Selection() : findSubject(*project, only).value();
    return indexUses(project, {.only = only.empty() ? nullptr : &selection, .open = open});
}

ProjectPtr projectOf(Text header, EngineVersion version)
{
    return projectOf(std::vector<LiteralFile>{{"Test.h", std::string(header)}}, version);
}

ProjectPtr loadedProject(const QString& path, std::optional<EngineVersion> version)
{
    auto project = loadProject({.paths = {path}, .version = version});
    if (!project)
        qFatal("%s", project.error().message.english().c_str());
    return *project;
}

Subject subjectOf(const Project& project, Text name)
{
    const auto selection = findSubject(project, name);
    if (!selection || !selection->property)
        qFatal("%s: %s", std::string(name).c_str(), selection ? "not a property" : selection.error().english().c_str());
    return *selection->property;
}

} // namespace propscope::test
