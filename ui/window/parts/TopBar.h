#pragma once

#include "core/model/EngineVersion.h"

#include <QToolBar>

class QComboBox;

namespace propscope::ui {

class SearchBox;
struct Commands;

/// Open, reload, back and forward, the pages, the search box with its error, the engine version, and export.
class TopBar : public QToolBar {
    Q_OBJECT

public:
    TopBar(const Commands& commands, QWidget& pageTabs);

    SearchBox& searchBox() const { return *m_search; }
    void setProjectOpen(bool open);
    /// `chosen` is the user's override, if any.
    void showVersion(EngineVersion inUse, std::optional<EngineVersion> chosen);

signals:
    /// None means the project's own.
    void versionChosen(std::optional<propscope::EngineVersion> version);

private:
    QWidget* addMenuButton(const QString& text, const QIcon& icon, const QList<QAction*>& actions);

    QComboBox* m_versions;
    SearchBox* m_search;
    QList<QWidget*> m_projectControls;
};

} // namespace propscope::ui
