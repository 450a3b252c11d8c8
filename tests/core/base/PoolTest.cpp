#include "core/base/Pool.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>

#include <future>

namespace propscope::test {

class PoolTest : public QObject {
    Q_OBJECT

private slots:
    /// At its sharpest under AddressSanitizer.
    void outlivesItsThreadAndItsNeighbours()
    {
        std::vector<std::pair<Text, std::string>> kept;
        const auto fill = [&kept] {
            QRandomGenerator random(3);
            Pool pool;
            for (int item = 0; item < 300; ++item) {
                std::string text(random.bounded(item % 10 == 0 ? 50'000 : 900), static_cast<char>('a' + item % 26));
                Pool neighbour;
                neighbour.keep(std::string(random.bounded(7000), '-'));
                const Text view = pool.keep(text);
                kept.emplace_back(view, std::move(text));
            }
            return pool;
        };
        const Pool pool = std::async(std::launch::async, fill).get();
        for (const auto& [view, text] : kept)
            QVERIFY(view == text);
    }

    void handsOnItsRoomAndItsViews()
    {
        auto first = std::make_unique<Pool>();
        const Text glow = first->keep("Glow");
        auto second = std::make_unique<Pool>(first->takeRoom());
        const Text heat = second->keep("Heat");
        const Text soot = first->keep("Soot");
        QCOMPARE(heat.data() - glow.data(), 4);
        Pool third;
        third.share(*first);
        const Text fuel = third.keep("Fuel");
        first.reset();
        QCOMPARE(concat(glow, heat, soot, fuel), "GlowHeatSootFuel");
    }

    void alignsLists()
    {
        Pool pool;
        for (std::size_t odd = 1; odd < 400; ++odd) {
            pool.keep(std::string(odd, 'x'));
            const std::span<const double> list = pool.keep(std::vector{1.5, 2.5});
            QCOMPARE(reinterpret_cast<std::uintptr_t>(list.data()) % alignof(double), 0U);
            QCOMPARE(list.back(), 2.5);
        }
    }
};

PROPSCOPE_SUITE(PoolTest)

} // namespace propscope::test

#include "PoolTest.moc"
