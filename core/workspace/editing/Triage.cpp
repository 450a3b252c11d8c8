#include "core/workspace/editing/Triage.h"

#include "core/base/QtText.h"
#include "core/checks/policy/CheckIds.h"
#include "core/edits/JsonSetting.h"
#include "core/edits/TextEdits.h"
#include "core/workspace/editing/FixPlacer.h"
#include "core/workspace/settings/Baseline.h"
#include "core/workspace/settings/Config.h"

#include <QDir>

namespace propscope {
namespace {

std::expected<FileChange, Message> unchangedFile(const Project& project, const QString& absolutePath)
{
    FileChange change{QDir(toQString(project.info().root)).relativeFilePath(absolutePath).toStdString(),
                      absolutePath.toStdString()};
    auto bytes = currentBytes(change.absolutePath, change.path);
    if (!bytes)
        return std::unexpected(bytes.error());
    change.before = std::move(*bytes);
    return change;
}

/// A mistake in the settings is listed like a finding. Naming its id there would be another.
Message notAFinding(Text id)
{
    return {Phrase("not-a-finding", "%1 is a mistake in the settings, and can only be mended there."), id};
}

QString defaultBaselinePath(const Project& project)
{
    return QDir(toQString(project.info().root)).filePath("propscope-baseline.json");
}

} // namespace

bool canBeSuppressed(const Problem& problem)
{
    const SourceFile* file = problem.location.file;
    return file && !file->absolutePath.empty() && file->origin == Origin::Project && problem.location.line.known() &&
           (file->contents->format == Format::Header || file->contents->format == Format::Code);
}

Fix suppressionOf(const Problem& problem)
{
    Fix fix = makeFix({Phrase("fix", "Suppress %1 at %2."), problem.id, problem.location.toString()},
                      {commentAbout(problem.location, concat("// propscope: ignore(", problem.id, ")"))});
    fix.subject = problem.subject;
    fix.checkId = problem.id;
    return fix;
}

std::expected<FileChange, Message> turningOff(const Project& project, Text checkId)
{
    if (!checks::CheckIds(project).has(checkId))
        return std::unexpected(notAFinding(checkId));
    const QDir root(toQString(project.info().root));
    const auto config = findConfig(root.path());
    if (!config)
        return std::unexpected(config.error());
    auto change = unchangedFile(project, config->path.isEmpty() ? root.filePath(kConfigFileName) : config->path);
    if (!change)
        return change;
    FileChange start = *change;
    start.before = change->before.value_or("{\n  \"version\": 1\n}\n");
    const auto file = std::make_shared<const EditableFile>(std::move(start), Text());
    const auto replacement = settingInJson(file->text, "severities", checkId, "off");
    if (!replacement)
        return std::unexpected(Message(
            Phrase("config-not-editable", "%1 has to be edited by hand: add \"%2\": \"off\" to its severities."),
            change->path, checkId));
    change->after = spliced(*file->bytes, placedIn(file, {*replacement}).inBytes());
    return change;
}

std::expected<FileChange, Message> addingToBaseline(const Project& project, std::span<const Problem> problems)
{
    const checks::CheckIds ids(project);
    for (const Problem& problem : problems) {
        if (!ids.has(problem.id))
            return std::unexpected(notAFinding(problem.id));
    }
    const QString path = defaultBaselinePath(project);
    auto change = unchangedFile(project, path);
    if (!change)
        return change;
    auto baseline =
        change->before.value_or("").empty() ? checks::Baseline(project) : checks::Baseline::read(path, project);
    if (!baseline)
        return std::unexpected(baseline.error());
    baseline->add(problems);
    change->after = baseline->toJson();
    return change;
}

std::size_t dropAccepted(const Project& project, std::vector<Problem>& problems)
{
    if (project.info().root.empty() || QFileInfo(defaultBaselinePath(project)).size() == 0)
        return 0;
    const auto baseline = checks::Baseline::read(defaultBaselinePath(project), project);
    if (baseline)
        return baseline->dropFrom(problems);
    problems.push_back({.id = baseline.error().id(), .severity = Severity::Error, .message = baseline.error()});
    return 0;
}

} // namespace propscope
