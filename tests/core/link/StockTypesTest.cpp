#include "core/model/stock/StockTypes.h"
#include "core/base/Parallel.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

#include <QFile>

namespace propscope::test {

class StockTypesTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryRowOfTheTables()
    {
        for (const EngineVersion release : {kLastEngine4, EngineVersion{5, 6}}) {
            QFile table(QString::fromStdString(concat(":/engine/", release.toString(), "/properties.tsv")));
            QVERIFY(table.open(QIODevice::ReadOnly));
            qsizetype count = 0;
            for (const Type& type : StockTypes::of(release).all())
                count += std::ssize(type.properties);
            QCOMPARE(count, table.readAll().count('\n') - 1);
        }
    }

    void linksWhatATypeReaches()
    {
        const Type* light = StockTypes::of({5, 6}).find("APointLight");
        const Type* component = light->findProperty("PointLightComponent")->type.value.target;
        QVERIFY(component->traits.has(TypeTrait::DefaultToInstanced));
        QVERIFY(component->findProperty("Intensity")->flags.has(PropertyFlag::Interp));
        QVERIFY(!StockTypes::of({5, 6}).find("ANoSuchThing"));
    }

    void keepsSpecifiers()
    {
        const StockTypes& stock = StockTypes::of({5, 6});
        QCOMPARE(stock.find("AActor")->decl->markup.specifier("Config")->value, "Engine");
        QCOMPARE(stock.find("ADaySequenceActor")->findProperty("bRunDayCycle")->decl->markup.specifier("Setter")->value,
                 "SetRunDayCycle");
    }

    void servesManyThreadsAtOnce()
    {
        const StockTypes& stock = StockTypes::of({5, 1});
        std::atomic<int> unlinked = 0;
        forEachInParallel(400, 4, [&](std::size_t index) {
            for (const Property& member : stock.find(stock.names()[index * 31])->properties) {
                const Type* target = member.type.value.target;
                unlinked += target && target->properties.size() != target->decl->properties.size() ? 1 : 0;
            }
        });
        QCOMPARE(unlinked.load(), 0);
    }

    void aGameMayReuseThePluginsNames()
    {
        const ProjectPtr project = projectOf("UCLASS() class UPCGSettings : public UObject { GENERATED_BODY() };");
        QVERIFY(!project->findType("UPCGSettings")->isStock);
        QCOMPARE(project->typesNamed("UPCGSettings").size(), 2U);
    }
};

PROPSCOPE_SUITE(StockTypesTest)

} // namespace propscope::test

#include "StockTypesTest.moc"
