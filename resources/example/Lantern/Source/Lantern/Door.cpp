#include "Door.h"

#include "Components/BoxComponent.h"

ADoor::ADoor()
{
	Doorstep = CreateDefaultSubobject<UBoxComponent>(TEXT("Doorstep"));
	Latch = CreateDefaultSubobject<ULatch>(TEXT("Latch"));
	RootComponent = Doorstep;
}

void ADoor::BeginPlay()
{
	NightBolt = NewObject<ULatch>(this);
	Super::BeginPlay();
}
