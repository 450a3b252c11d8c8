#include "ui/window/parts/FileDialogs.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace propscope::ui {
namespace {

struct ReportKind {
    ReportFormat format;
    const char* suffix;
    const char* title;
};

constexpr ReportKind kReportKinds[] = {
    {ReportFormat::Html, "html", QT_TRANSLATE_NOOP("FileDialogs", "Searchable web page")},
    {ReportFormat::Markdown, "md", QT_TRANSLATE_NOOP("FileDialogs", "Markdown")},
    {ReportFormat::Csv, "csv", QT_TRANSLATE_NOOP("FileDialogs", "CSV for spreadsheets")},
    {ReportFormat::Json, "json", QT_TRANSLATE_NOOP("FileDialogs", "JSON, to reopen or compare")},
    {ReportFormat::Plain, "txt", QT_TRANSLATE_NOOP("FileDialogs", "Plain text")},
};

/// `place` names the remembered folder.
QFileDialog* createFileDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const char* place)
{
    const QString key = QStringLiteral("folders/") + place;
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto* dialog = new QFileDialog(parent, title, QSettings().value(key, documents).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, key] { QSettings().setValue(key, QFileInfo(dialog->selectedFiles().value(0)).path()); });
    return dialog;
}

void askWith(QFileDialog* dialog, const QStringList& filters, const FileDialogs::Chosen& chosen)
{
    if (!filters.isEmpty())
        dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, dialog, [dialog, chosen] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace

void FileDialogs::askForProjectFolder(const Chosen& chosen) const
{
    askWith(createFileDialog(m_parent, tr("Open Folder"), QFileDialog::Directory, "project"), {}, chosen);
}

void FileDialogs::askForProjectFiles(const Chosen& chosen) const
{
    askWith(createFileDialog(m_parent, tr("Open File"), QFileDialog::ExistingFiles, "project"),
            {tr("All files") + " (*)", tr("Projects and plugins") + " (*.uproject *.uplugin)",
             tr("Headers") + " (*.h *.hpp)", tr("Blueprints") + " (*.uasset)", tr("Reports and scenes") + " (*.json)"},
            chosen);
}

void FileDialogs::askForDumps(const Chosen& chosen) const
{
    askWith(createFileDialog(m_parent, tr("Add Dump"), QFileDialog::ExistingFiles, "dump"), {}, chosen);
}

void FileDialogs::askForEngineFolder(const Chosen& chosen) const
{
    askWith(createFileDialog(m_parent, tr("Choose the Engine's Folder"), QFileDialog::Directory, "engine"), {}, chosen);
}

void FileDialogs::askForSavedReport(const Chosen& chosen) const
{
    askWith(createFileDialog(m_parent, tr("Compare with Saved Report"), QFileDialog::ExistingFile, "report"),
            {tr("Propscope reports") + " (*.json)", tr("All files") + " (*)"}, chosen);
}

void FileDialogs::askForReportTarget(const QString& name, const std::function<void(const ReportTarget&)>& chosen) const
{
    QStringList filters;
    for (const ReportKind& kind : kReportKinds)
        filters << QStringLiteral("%1 (*.%2)").arg(tr(kind.title), kind.suffix);
    const auto kindOf = [filters](const QString& filter) {
        return kReportKinds[std::max<qsizetype>(0, filters.indexOf(filter))];
    };

    QFileDialog* dialog = createFileDialog(m_parent, tr("Export Report"), QFileDialog::AnyFile, "report");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kReportKinds[0].suffix);
    dialog->selectFile(name + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog, kindOf](const QString& filter) { dialog->setDefaultSuffix(kindOf(filter).suffix); });
    askWith(dialog, filters, [dialog, kindOf, chosen](const QStringList& paths) {
        // An ending that was typed says more than a filter that was left as it was.
        const auto typed = reportFormatNamed(QFileInfo(paths.first()).suffix().toStdString());
        chosen({paths.first(), typed.value_or(kindOf(dialog->selectedNameFilter()).format)});
    });
}

} // namespace propscope::ui
