#include "ui/widgets/editor/ExternalEditor.h"

#include "core/base/InputFile.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <utility>

namespace propscope::ui {
namespace {

constexpr auto kEditorKindKey = "editor/kind";
constexpr auto kEditorCommandKey = "editor/command";
constexpr const char* kEditorKindIds[] = {"vscode", "rider", "visualstudio", "custom"};

struct KnownEditor {
    QString title;
    QStringList programs;
    QStringList arguments;
};

KnownEditor knownEditor(EditorKind kind)
{
    if (kind == EditorKind::Rider)
        return {"Rider", {"rider64", "rider", "rider.sh"}, {"--line", "{line}", "{file}"}};
    if (kind == EditorKind::VisualStudio)
        return {"Visual Studio", {"devenv.exe"}, {"/Edit", "{file}", "/Command", "Edit.GoTo {line}"}};
    return {"Visual Studio Code", {"code", "code-insiders", "codium"}, {"--goto", "{file}:{line}"}};
}

/// Windows hands the arguments of these to cmd.exe, which would act on an `&` in a file's name.
bool isBatchFile(const QString& program)
{
    return program.endsWith(".cmd", Qt::CaseInsensitive) || program.endsWith(".bat", Qt::CaseInsensitive);
}

/// Windows programs may register here instead of joining the PATH.
QString registeredProgram([[maybe_unused]] const QString& name)
{
#ifdef Q_OS_WIN
    const QString key = (name.contains('.') ? name : name + ".exe") + "/Default";
    for (const QString hive : {"HKEY_CURRENT_USER", "HKEY_LOCAL_MACHINE"}) {
        const QSettings programs(hive + R"(\SOFTWARE\Microsoft\Windows\CurrentVersion\App Paths)",
                                 QSettings::NativeFormat);
        // An entry can outlive its program.
        if (QString program = programs.value(key).toString().remove('"'); QFileInfo(program).isFile())
            return program;
    }
#endif
    return {};
}

QString findEditorProgram(EditorKind kind)
{
    for (const QString& name : knownEditor(kind).programs) {
        for (const QString& found : {QStandardPaths::findExecutable(name), registeredProgram(name)}) {
            if (QString program = isBatchFile(found) ? programBehindLauncher(found) : found; !program.isEmpty())
                return program;
        }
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

QString programBehindLauncher(const QString& batchFile)
{
    constexpr qint64 longestLauncher = 65536;
    static const QRegularExpression programPath(R"((%~dp0|\b[a-z]:\\)[^"\r\n]*?\.exe\b)",
                                                QRegularExpression::CaseInsensitiveOption);
    const QString script = QString::fromUtf8(InputFile(batchFile).read(longestLauncher));
    for (const QRegularExpressionMatch& match : programPath.globalMatch(script)) {
        const QString program = QDir::cleanPath(match.captured().replace('\\', '/').replace(
            "%~dp0", QFileInfo(batchFile).path() + '/', Qt::CaseInsensitive));
        if (QFileInfo(program).isFile())
            return program;
    }
    return {};
}

ExternalEditor ExternalEditor::saved()
{
    const QSettings settings;
    ExternalEditor editor;
    editor.command = settings.value(kEditorCommandKey).toString();
    const auto* id =
        std::find(std::begin(kEditorKindIds), std::end(kEditorKindIds), settings.value(kEditorKindKey).toString());
    constexpr EditorKind known[] = {EditorKind::VisualStudioCode, EditorKind::Rider, EditorKind::VisualStudio};
    const auto isInstalled = [](EditorKind each) { return !findEditorProgram(each).isEmpty(); };
    if (id != std::end(kEditorKindIds))
        editor.kind = static_cast<EditorKind>(id - std::begin(kEditorKindIds));
    else if (const auto* installed = std::ranges::find_if(known, isInstalled); installed != std::end(known))
        editor.kind = *installed;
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
        const KnownEditor known = knownEditor(kind);
        const QString program = findEditorProgram(kind);
        if (program.isEmpty()) {
            return std::unexpected(
                tr("%1 was not found on the PATH. Add it there, or give its full path as a command.").arg(known.title));
        }
        return EditorCall{program, withPlacesFilled(known.arguments, file, line)};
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

bool hasNoText(const SourceFile& file)
{
    const Format format = file.contents->format;
    return file.absolutePath.empty() || format == Format::Asset || format == Format::EngineFacts;
}

bool canOpenInEditor(const SourceFile* file)
{
    // A path that begins with a colon is a Qt resource.
    return file && !hasNoText(*file) && !file->absolutePath.starts_with(':');
}

} // namespace propscope::ui
