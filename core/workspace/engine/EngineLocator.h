#pragma once

#include "core/base/Message.h"
#include "core/model/EngineVersion.h"

#include <QStringList>

#include <expected>

namespace propscope {

/// The folder that the Epic Games Launcher or a source build registered under a project's EngineAssociation.
/// Empty if there is none, or if it no longer holds an engine.
QString findInstalledEngine(Text association);

/// The files in which engines are registered: LauncherInstalled.dat and Install.ini.
struct EngineRegistrations {
    QStringList launcherLists;
    QStringList sourceBuildLists;
};
QString findInstalledEngine(Text association, const EngineRegistrations& registrations);

struct InstalledEngine {
    /// The folder that holds Engine.
    QString root;
    QStringList sourceFolders;
    /// From Engine/Build/Build.version.
    std::optional<EngineVersion> version;
};

/// `folder` is the installation or its Engine folder.
std::expected<InstalledEngine, Message> inspectEngine(const QString& folder);

} // namespace propscope
