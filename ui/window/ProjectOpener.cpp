#include "ui/window/ProjectOpener.h"

#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/targeting/SceneJson.h"
#include "ui/window/Example.h"
#include "ui/window/Preferences.h"

#include <QDir>
#include <QFileInfo>

namespace propscope::ui {
namespace {

constexpr qint64 kSceneProbeBytes = qint64{64} * 1024;

bool isSceneFile(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return false;
    InputFile file(path);
    return file.isOpen() && targeting::looksLikeScene(viewOf(file.read(kSceneProbeBytes)));
}

QString absoluteCleanPath(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

ProjectOpener::ProjectOpener(Workspace& session, LoadRequest defaults)
    : m_session(&session), m_defaults(std::move(defaults))
{
    connect(&session, &Workspace::loaded, this, &ProjectOpener::remember);
}

void ProjectOpener::open(const QStringList& paths, const QString& subject)
{
    LoadRequest request = m_defaults;
    for (const QString& path : paths) {
        if (isSceneFile(path))
            emit sceneRequested(path);
        else
            request.paths << absoluteCleanPath(path);
    }
    if (request.paths.isEmpty())
        return;
    const QString remembered = preferences::engineFolder(request.paths.first());
    if (request.engineFolder.isEmpty() && !remembered.isEmpty() && QFileInfo(remembered).isDir())
        request.engineFolder = remembered;
    m_subject = subject;
    m_session->open(request);
}

void ProjectOpener::openExample(const QString& subject)
{
    if (const std::expected<void, Message> unpacked = unpackExample())
        open({exampleFolder()}, subject.isEmpty() ? QString(kExampleSubject) : subject);
    else
        emit failed(unpacked.error().translated());
}

void ProjectOpener::addPaths(const QStringList& paths)
{
    LoadRequest request = m_session->request();
    for (const QString& path : paths)
        request.paths << absoluteCleanPath(path);
    request.paths.removeDuplicates();
    m_session->reload(request);
}

void ProjectOpener::useVersion(std::optional<EngineVersion> version)
{
    LoadRequest request = m_session->request();
    request.version = version;
    m_session->reload(request);
}

void ProjectOpener::useEngineFolder(const QString& folder)
{
    LoadRequest request = m_session->request();
    request.engineFolder = folder;
    m_session->reload(request);
}

void ProjectOpener::remember(LoadCause cause)
{
    const LoadRequest& request = m_session->request();
    if (cause == LoadCause::FileChange)
        return;
    if (cause == LoadCause::Reload)
        preferences::setEngineFolder(request.paths.first(), request.engineFolder);
    if (request.paths.first() != exampleFolder()) {
        preferences::addRecentProject(request.paths);
        emit recentProjectsChanged();
    }
}

} // namespace propscope::ui
