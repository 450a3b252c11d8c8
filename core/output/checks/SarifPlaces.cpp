#include "core/output/checks/SarifPlaces.h"

#include "core/base/QtText.h"
#include "core/link/ReadingProblems.h"
#include "core/workspace/discovery/Descriptor.h"
#include "core/workspace/discovery/FileSystem.h"

#include <QDir>

namespace propscope::checks {
namespace {

QString repositoryAround(const Project& project)
{
    // A saved report does not say where its files lay.
    if (std::ranges::all_of(project.files(), &std::string::empty, &SourceFile::absolutePath))
        return {};
    QDir folder(realPathOf(toQString(project.info().root)));
    while (!folder.exists(".git")) {
        if (folder.isRoot() || !folder.cdUp())
            return {};
    }
    return folder.path();
}

} // namespace

SarifPlaces::SarifPlaces(const Project& project, SourceLoader load)
    : m_project(project), m_load(std::move(load)), m_repository(repositoryAround(project))
{
}

void SarifPlaces::writeArtifact(JsonWriter& json, Text path)
{
    const auto [uri, isNew] = m_uris.try_emplace(std::string(path));
    if (isNew) {
        QString named = toQString(path);
        if (!m_repository.isEmpty()) {
            // Code scanning follows no link.
            const QString absolute = QDir(realPathOf(toQString(m_project.info().root))).filePath(named);
            const QString real = realPathOf(absolute);
            named = QDir(m_repository).relativeFilePath(isWithin(real, m_repository) ? real : absolute);
        }
        uri->second = named.toUtf8().toPercentEncoding("/").toStdString();
    }
    json.key("artifactLocation").beginObject().field("uri", uri->second).field("uriBaseId", "%SRCROOT%").endObject();
}

void SarifPlaces::write(JsonWriter& json, Location location)
{
    writePhysical(json, location.file->path, location.line, lineTextAt(location));
}

void SarifPlaces::write(JsonWriter& json, const Problem& problem)
{
    const std::vector<const SourceFile*> files = filesBehind(m_project, problem);
    if (!files.empty()) {
        write(json, Location{files.front(), problem.location.line});
        return;
    }
    const ProjectInfo& info = m_project.info();
    auto descriptor = std::ranges::find_if(info.descriptors, isDescriptorName);
    if (descriptor == info.descriptors.end())
        descriptor = info.descriptors.begin();
    // A project that has loaded has a descriptor, a saved report or a file.
    const std::string path = info.descriptors.empty()
                                 ? m_project.files().front().path
                                 : QDir(toQString(info.root)).relativeFilePath(toQString(*descriptor)).toStdString();
    writePhysical(json, path, {}, {});
}

void SarifPlaces::writePhysical(JsonWriter& json, Text path, Line line, Text lineText)
{
    const Text code = trimmed(lineText);
    const std::ptrdiff_t startColumn = code.empty() ? 1 : code.data() - lineText.data() + 1;
    const std::uint32_t number = std::max<std::uint32_t>(line.number, 1);
    writeArtifact(json.key("physicalLocation").beginObject(), path);
    json.key("region").beginObject().field("startLine", number).field("startColumn", startColumn);
    json.field("endLine", number).field("endColumn", startColumn + std::max<qsizetype>(toQString(code).size(), 1));
    json.endObject().endObject();
}

Text SarifPlaces::lineTextAt(Location location)
{
    if (!location.line.known())
        return {};
    const auto [entry, isNew] = m_texts.try_emplace(location.file);
    auto& [text, lines] = entry->second;
    if (isNew) {
        text = m_load(*location.file);
        lines = LineStarts(text);
    }
    Text rest = Text(text).substr(std::min(lines.of(location.line), text.size()));
    return takeUntil(rest, '\n');
}

} // namespace propscope::checks
