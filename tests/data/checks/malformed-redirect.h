UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()

	UPROPERTY()
	float Shine = 0;

	UPROPERTY()
	float Again = 0;

	UFUNCTION()
	void Light();
};
