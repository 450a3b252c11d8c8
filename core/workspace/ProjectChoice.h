#pragma once

#include "core/model/Project.h"

#include <QStringList>

namespace propscope {

/// The .uproject files that the user may have meant to open.
struct ProjectChoice {
    Message reason;
    /// Absolute.
    QStringList projects;
};

/// Where the opened folder holds several projects, or is a part of one and lacks parents that the rest may declare.
std::optional<ProjectChoice> projectChoiceFor(const Project& project);

/// The absolute paths of the .uproject files that were read.
QStringList projectFilesOf(const ProjectInfo& info);

} // namespace propscope
