#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	// propscope: ignore(const-propery)
	UPROPERTY()
	float Glow;

	// Near misses.
	// propscope: ignore(const-property, lfs-pointer)
	UPROPERTY()
	float Heat;
};
