#include "ui/widgets/editor/ExternalEditor.h"

#include "ui/source/Outline.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

#include <utility>

namespace propscope::ui {
namespace {

constexpr auto kEditorKindKey = "editor/kind";
constexpr auto kEditorCommandKey = "editor/command";
constexpr const char* kEditorKindIds[] = {"vscode", "rider", "custom"};

/// Windows hands the arguments of these to cmd.exe, which would act on an `&` in a file's name.
bool isBatchFile(const QString& program)
{
    return program.endsWith(".cmd", Qt::CaseInsensitive) || program.endsWith(".bat", Qt::CaseInsensitive);
}

QString findEditorProgram(EditorKind kind)
{
    const QStringList names = kind == EditorKind::Rider ? QStringList{"rider64", "rider", "rider.sh"}
                                                        : QStringList{"code", "code-insiders", "codium"};
    for (const QString& name : names) {
        QString program = QStandardPaths::findExecutable(name);
        // VS Code puts bin/code.cmd on the path, one folder below the real program.
        if (isBatchFile(program))
            program = QStandardPaths::findExecutable("Code", {QDir::cleanPath(program + "/../..")});
        if (!program.isEmpty())
            return program;
    }
    return {};
}

QStringList withPlacesFilled(QStringList arguments, const QString& file, Line line)
{
    if (arguments.filter("{file}").isEmpty())
        arguments.append("{file}");
    // The file goes in last, so that braces in its name stay as they are.
    arguments.replaceInStrings("{line}", QString::number(std::max(line.number, 1U)));
    return arguments.replaceInStrings("{file}", QDir::toNativeSeparators(file));
}

} // namespace

ExternalEditor ExternalEditor::saved()
{
    const QSettings settings;
    ExternalEditor editor;
    editor.command = settings.value(kEditorCommandKey).toString();
    const auto* id =
        std::find(std::begin(kEditorKindIds), std::end(kEditorKindIds), settings.value(kEditorKindKey).toString());
    if (id != std::end(kEditorKindIds))
        editor.kind = static_cast<EditorKind>(id - std::begin(kEditorKindIds));
    else if (findEditorProgram(editor.kind).isEmpty() && !findEditorProgram(EditorKind::Rider).isEmpty())
        editor.kind = EditorKind::Rider;
    return editor;
}

void ExternalEditor::save() const
{
    QSettings settings;
    settings.setValue(kEditorKindKey, kEditorKindIds[std::to_underlying(kind)]);
    settings.setValue(kEditorCommandKey, command);
}

std::expected<EditorCall, QString> ExternalEditor::callFor(const QString& file, Line line) const
{
    if (kind != EditorKind::Custom) {
        const bool isRider = kind == EditorKind::Rider;
        const QString program = findEditorProgram(kind);
        if (program.isEmpty()) {
            return std::unexpected(tr("%1 was not found on the PATH. Add it there, or give its full path as a command.")
                                       .arg(isRider ? "Rider" : "Visual Studio Code"));
        }
        const QStringList arguments =
            isRider ? QStringList{"--line", "{line}", "{file}"} : QStringList{"--goto", "{file}:{line}"};
        return EditorCall{program, withPlacesFilled(arguments, file, line)};
    }

    QStringList words = QProcess::splitCommand(command);
    if (words.isEmpty())
        return std::unexpected(tr("Enter the command that starts your editor."));
    const QString name = words.takeFirst();
    const QString program = QStandardPaths::findExecutable(name);
    if (isBatchFile(name) || isBatchFile(program))
        return std::unexpected(
            tr("%1 is a batch file, which would run in a shell. Name the program itself.").arg(name));
    if (program.isEmpty())
        return std::unexpected(tr("The program %1 was not found. Put quotes around a path with spaces.").arg(name));
    return EditorCall{program, withPlacesFilled(words, file, line)};
}

std::expected<void, QString> ExternalEditor::open(const QString& file, Line line) const
{
    const auto call = callFor(file, line);
    if (!call)
        return std::unexpected(call.error());
    QProcess process;
    process.setProgram(call->program);
    process.setArguments(call->arguments);
    if (!process.startDetached())
        return std::unexpected(tr("%1 could not be started: %2").arg(call->program, process.errorString()));
    return {};
}

bool canOpenInEditor(const SourceFile* file)
{
    // A path that begins with a colon is a Qt resource.
    return file && !needsOutline(*file) && !file->absolutePath.starts_with(':');
}

} // namespace propscope::ui
