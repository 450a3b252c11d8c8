#pragma once

#include "core/base/Parallel.h"
#include "core/workspace/discovery/FolderPlacement.h"

#include <QStringList>

/// What belongs to an opened folder, though it lies outside.
namespace propscope {

struct Surroundings {
    FolderPlacement placement;
    /// Those in the folder and above it, outermost first.
    QStringList descriptors;
};

/// Climbs to the enclosing project, if there is one, since it knows the engine version and the mount points.
Surroundings surroundingsOf(const QString& folder);

/// The folders that hold a .uplugin file, in one of a project's AdditionalPluginDirectories.
QStringList pluginFoldersBelow(const QString& folder, const Cancelled& cancelled);

} // namespace propscope
