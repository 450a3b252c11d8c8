#include "core/workspace/ProjectChoice.h"

#include "core/base/QtText.h"

#include <QDir>

namespace propscope {

QStringList projectFilesOf(const ProjectInfo& info)
{
    QStringList paths;
    for (const std::string& path : info.descriptors) {
        if (endsWithIgnoringCase(path, ".uproject"))
            paths << toQString(path);
    }
    return paths;
}

std::optional<ProjectChoice> projectChoiceFor(const Project& project)
{
    const ProjectInfo& info = project.info();
    const QStringList projects = projectFilesOf(info);
    if (projects.isEmpty())
        return std::nullopt;
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (const QString& path : projects.first(std::min(projects.size(), mostNamed)))
        names << QDir(toQString(info.root)).relativeFilePath(path);
    if (projects.size() > mostNamed)
        names << "…";
    if (projects.size() > 1)
        return ProjectChoice{
            {Phrase("several-projects", "%1 projects were read as one, under the name and engine version "
                                        "of %2. Open one alone: %3."),
             projects.size(), info.name, names.join(", ").toStdString()},
            projects};
    const auto missing = std::ranges::count(project.problems(), Text("parent-not-found"), &Problem::id);
    if (missing == 0 || std::ranges::count(info.folders, QFileInfo(projects.first()).path().toStdString()) > 0)
        return std::nullopt;
    return ProjectChoice{
        {Phrase("part-of-project", "Only a part of %1 was opened, and parents that the rest may declare "
                                   "are missing: %2. Open the .uproject instead."),
         names.first().toStdString(), missing},
        projects};
}

} // namespace propscope
