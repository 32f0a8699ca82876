self-hosted-runner:
  labels: [iphone]
