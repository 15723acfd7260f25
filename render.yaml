# A blueprint for render.com: one paid instance, with its tables on a disk. See docs/hosts/render.md.
# yaml-language-server: $schema=https://render.com/schema/render.yaml.json
services:
  - type: web
    name: potluck
    runtime: node
    # The smallest that can have a disk. A free instance sleeps, and loses its files when it does.
    plan: starter
    # A push to the repository does not restart a family's game.
    autoDeployTrigger: "off"
    buildCommand: npm run build
    startCommand: exec node dist/cli/main.js serve --public-url "${POTLUCK_PUBLIC_URL:-$RENDER_EXTERNAL_URL}"
    healthCheckPath: /readyz
    disk:
      name: potluck-data
      mountPath: /var/data
      sizeGB: 1
    envVars:
      # Render asks for this when the blueprint is first used.
      - key: POTLUCK_PASSPHRASE
        sync: false
      - key: NODE_VERSION
        value: "22"
      - key: POTLUCK_HOST
        value: 0.0.0.0
      - key: POTLUCK_DATA
        value: /var/data/potluck
      - key: POTLUCK_METRICS
        value: "off"
      - key: POTLUCK_BACKUP_HOURS
        value: "24"
      - key: POTLUCK_KEEP_BACKUPS
        value: "7"
      # A request passes through Cloudflare (cloudflare.com/ips) and then Render's own network.
      - key: POTLUCK_TRUST_PROXY
        value: >-
          loopback, uniquelocal,
          103.21.244.0/22, 103.22.200.0/22, 103.31.4.0/22, 104.16.0.0/13, 104.24.0.0/14, 108.162.192.0/18,
          131.0.72.0/22, 141.101.64.0/18, 162.158.0.0/15, 172.64.0.0/13, 173.245.48.0/20, 188.114.96.0/20,
          190.93.240.0/20, 197.234.240.0/22, 198.41.128.0/17,
          2400:cb00::/32, 2405:8100::/32, 2405:b500::/32, 2606:4700::/32, 2803:f800::/32, 2a06:98c0::/29,
          2c0f:f248::/32
