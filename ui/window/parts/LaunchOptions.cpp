#include "ui/window/parts/LaunchOptions.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace propscope::ui {
namespace {

std::unexpected<EarlyExit> wrongCall(const QString& reason)
{
    return std::unexpected(EarlyExit{"propscope: " + reason + "\nTry propscope --help.\n", 2});
}

void declareOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(
        "Shows why an Unreal Engine property is or is not animatable, saved, duplicated or bound.");
    parser.addPositionalArgument("PATH", "A folder, .uproject, .uplugin, header, Blueprint, dump, report or scene.",
                                 "[PATH...]");
    parser.addOptions({
        {{"h", "help"}, "Show this help."},
        {"version", "Show the version."},
        {"example", "Open the example project."},
        {"select", "Select Type, Type::Property, Type::Property.Member or Type::Function.", "SUBJECT"},
        {"engine-version", "Judge by this engine version instead of the project's.", "X.Y"},
        {"engine-dir", "Read this engine's headers instead of the built-in facts.", "DIR"},
        {"jobs", "Read with this many threads instead of one a core.", "N"},
        {"theme", "Use the light or the dark theme for this run.", "light|dark"},
    });
}

} // namespace

std::expected<LaunchOptions, EarlyExit> parseLaunchOptions(const QStringList& arguments)
{
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(arguments))
        return wrongCall(parser.errorText());
    if (parser.isSet("help"))
        return std::unexpected(EarlyExit{parser.helpText()});
    if (parser.isSet("version"))
        return std::unexpected(EarlyExit{"propscope " PROPSCOPE_VERSION "\n"});

    LaunchOptions options{.paths = parser.positionalArguments(),
                          .subject = parser.value("select"),
                          .opensExample = parser.isSet("example")};
    if (options.opensExample && !options.paths.isEmpty())
        return wrongCall("Give either a PATH or --example, not both.");
    if (!options.subject.isEmpty() && !options.opensExample && options.paths.isEmpty())
        return wrongCall("--select needs a PATH or --example.");
    if (const QString version = parser.value("engine-version"); parser.isSet("engine-version")) {
        options.defaults.version = EngineVersion::parse(version.toStdString());
        if (!options.defaults.version)
            return wrongCall(QString("'%1' is no Unreal Engine version. Write one such as 4.27 or 5.4.").arg(version));
    }
    if (parser.isSet("engine-dir"))
        options.defaults.engineFolder = QFileInfo(parser.value("engine-dir")).absoluteFilePath();
    options.defaults.jobs = parser.value("jobs").toInt();
    if (parser.isSet("jobs") && options.defaults.jobs < 1)
        return wrongCall(QString("--jobs takes a whole number from 1, not '%1'.").arg(parser.value("jobs")));
    if (const QString theme = parser.value("theme"); parser.isSet("theme")) {
        if (theme != "light" && theme != "dark")
            return wrongCall(QString("--theme takes light or dark, not '%1'.").arg(theme));
        options.theme = theme == "dark" ? Theme::Dark : Theme::Light;
    }
    return options;
}

} // namespace propscope::ui
