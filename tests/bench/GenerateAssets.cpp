// Usage: propscope-generate-assets FOLDER SHAPE COUNT
// Writes the packages of one shape of growth.py. They use the class ALamp of module G, with members P0 to P9.

#include "tests/support/TestData.h"
#include "tests/support/packages/ContentPackages.h"

#include <QCoreApplication>

namespace {

using namespace propscope;
using namespace propscope::test;

constexpr const char* kLamp = "/Script/G.Lamp";

class AssetShapes {
public:
    AssetShapes(QString folder, std::size_t count) : m_folder(std::move(folder)), m_count(count) {}

    void assets() const
    {
        for (std::size_t i = 0; i < m_count; ++i)
            write(blueprint(i, kLamp));
    }

    void subclasses() const
    {
        write(blueprint(0, kLamp));
        for (std::size_t i = 1; i < m_count; ++i)
            write(blueprint(i, concat("/Game/", name("BP", i - 1), ".", name("BP", i - 1), "_C")));
    }

    void variables() const
    {
        BlueprintSpec lamp = blueprint(0, kLamp);
        for (std::size_t i = 0; i < m_count; ++i) {
            lamp.variables.push_back({.name = name("Heat", i), .defaultValue = 1.0F});
            lamp.components.push_back({.name = name("Part", i), .values = {boolValue("bVisible", false)}});
            lamp.functions.push_back({.name = name("Do", i)});
            lamp.graphs[0].nodes.push_back({.kind = "CallFunction", .member = name("Do", i)});
        }
        write(lamp);
    }

    void nodes() const
    {
        BlueprintSpec lamp = blueprint(0, kLamp);
        for (std::size_t i = 0; i < m_count; ++i)
            lamp.graphs[0].nodes.push_back({.kind = "VariableSet", .member = member(i), .pins = {{member(i)}}});
        write(lamp);
    }

    /// Each has a track, and a value of a member that is gone.
    void actors() const
    {
        MapSpec map{"/Game/Port"};
        SequenceSpec sequence;
        for (std::size_t i = 0; i < m_count; ++i) {
            const std::string actor = name("Lamp", i);
            map.actors.push_back({{actor, kLamp, {floatValue(member(i), 1), floatValue(name("Gone", i), 1)}}, actor});
            sequence.bindings.push_back({actor, kLamp, {member(i)}, "/Game/Port.Port:PersistentLevel." + actor});
        }
        writeBytes(m_folder + "/Port.umap", packageOf(map));
        write(sequence);
    }

    void widgets() const
    {
        BlueprintSpec screen{.parent = "/Script/UMG.UserWidget", .blueprintClass = "/Script/UMGEditor.WidgetBlueprint"};
        for (std::size_t i = 0; i < m_count; ++i) {
            const std::string widget = name("Bar", i);
            screen.widgets.push_back({widget, "/Script/UMG.Image"});
            screen.widgetBindings.push_back({widget, "Brush", "Level"});
            screen.animations.push_back({name("Fade", i), {{widget, "/Script/UMG.Image", {"RenderOpacity"}}}});
        }
        write(screen);
    }

private:
    static std::string name(Text stem, std::size_t number) { return concat(stem, std::to_string(number)); }
    static std::string member(std::size_t number) { return name("P", number % 10); }

    static BlueprintSpec blueprint(std::size_t number, const std::string& parent)
    {
        return {.name = name("BP", number),
                .parent = parent,
                .variables = {{.name = name("Own", number)}},
                .defaults = {floatValue("P0", static_cast<float>(number))},
                .graphs = {{.nodes = {{.kind = "VariableGet", .member = member(number)}}}}};
    }

    void write(const auto& asset) const
    {
        writeBytes(m_folder + '/' + QString::fromStdString(asset.name) + ".uasset", packageOf(asset));
    }

    QString m_folder;
    std::size_t m_count;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const std::pair<const char*, void (AssetShapes::*)() const> shapes[] = {
        {"assets", &AssetShapes::assets},       {"subclasses", &AssetShapes::subclasses},
        {"variables", &AssetShapes::variables}, {"nodes", &AssetShapes::nodes},
        {"actors", &AssetShapes::actors},       {"widgets", &AssetShapes::widgets}};
    for (const auto& [name, write] : shapes) {
        if (arguments.value(2) == name) {
            (AssetShapes(arguments[1], arguments.value(3).toUInt()).*write)();
            return 0;
        }
    }
    qCritical("Usage: propscope-generate-assets FOLDER SHAPE COUNT");
    return 2;
}
