#pragma once

#include "core/output/Report.h"

#include <QCoreApplication>

class QWidget;

namespace propscope::ui {

struct ReportTarget {
    QString path;
    ReportFormat format = ReportFormat::Html;
};

/// Asks for files and folders. Each dialog starts where it ended last time, and calls back only if it is accepted.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    using Chosen = std::function<void(const QStringList& paths)>;

    explicit FileDialogs(QWidget* parent) : m_parent(parent) {}

    void askForProjectFolder(const Chosen& chosen) const;
    void askForProjectFiles(const Chosen& chosen) const;
    void askForDumps(const Chosen& chosen) const;
    void askForEngineFolder(const Chosen& chosen) const;
    void askForSavedReport(const Chosen& chosen) const;
    void askForReportTarget(const QString& name, const std::function<void(const ReportTarget&)>& chosen) const;

private:
    QWidget* m_parent;
};

} // namespace propscope::ui
